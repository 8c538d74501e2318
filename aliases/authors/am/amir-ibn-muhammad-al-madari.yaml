id: amir-ibn-muhammad-al-madari
name:
  ar: أمير بن محمد المدري
  en: Amir ibn Muhammad al-Madari
prominence: 1
ids:
  shamela: 950
review:
  status: model-labelled
