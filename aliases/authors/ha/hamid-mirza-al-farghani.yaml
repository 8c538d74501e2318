id: hamid-mirza-al-farghani
name:
  ar: حامد مرزا الفرغاني
  en: Hamid Mirza al-Farghani
died: 1393
prominence: 1
ids:
  shamela: 1690
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
