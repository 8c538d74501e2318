id: al-numan-abd-al-mutaal-al-qadi
name:
  ar: النعمان عبد المتعال القاضي
  en: al-Nu'man Abd al-Muta'al al-Qadi
prominence: 1
ids:
  shamela: 1999
review:
  status: model-labelled
