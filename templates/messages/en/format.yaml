format.quoted: "“{text}”"
format.month: "MMMM y"
format.percent: "{figure}%"
format.amount: "{figure}\u00a0{unit}"
format.others: {one: "{count} other", other: "{count} others"}
format.almost_none: "under\u00a01%"
format.almost_all: "over\u00a099%"
format.money: "{unit}{figure}"
