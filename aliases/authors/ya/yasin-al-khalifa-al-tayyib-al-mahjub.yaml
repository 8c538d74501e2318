id: yasin-al-khalifa-al-tayyib-al-mahjub
name:
  ar: ياسين الخليفة الطيب المحجوب
  en: Yasin al-Khalifa al-Tayyib al-Mahjub
prominence: 1
ids:
  shamela: 2416
review:
  status: model-labelled
