format.quoted: "“{text}”"
format.percent: "{figure}%"
format.amount: "{figure}\u00a0{unit}"
format.others: {one: "{count} other", other: "{count} others"}
