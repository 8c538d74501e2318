id: manal-muhammad-abu-al-azaim
name:
  ar: منال محمد أبو العزائم
  en: Manal Muhammad Abu al-Aza'im
prominence: 1
ids:
  shamela: 2701
review:
  status: model-labelled
