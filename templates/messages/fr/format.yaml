format.quoted: "«\u00a0{text}\u00a0»"
format.month: "MM/y"
format.percent: "{figure}\u00a0%"
format.amount: "{figure}\u00a0{unit}"
format.others: {one: "{count} autre", other: "{count} autres"}
format.almost_none: "moins de 1\u00a0%"
format.almost_all: "plus de 99\u00a0%"
format.money: "{figure}\u00a0{unit}"
