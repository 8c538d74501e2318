id: ahmad-ibn-hamdan-al-shahri
name:
  ar: أحمد بن حمدان الشهري
  en: Ahmad ibn Hamdan al-Shahri
prominence: 1
ids:
  shamela: 960
review:
  status: model-labelled
