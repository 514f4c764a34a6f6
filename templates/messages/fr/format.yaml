format.quoted: "«\u00a0{text}\u00a0»"
format.percent: "{figure}\u00a0%"
format.amount: "{figure}\u00a0{unit}"
format.others: {one: "{count} autre", other: "{count} autres"}
