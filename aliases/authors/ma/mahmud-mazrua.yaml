id: mahmud-mazrua
name:
  ar: محمود مزروعة
  en: Mahmud Mazru'a
prominence: 1
ids:
  shamela: 957
review:
  status: model-labelled
