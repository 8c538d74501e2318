id: gharib-abd-al-majid-nafi
name:
  ar: غريب عبد المجيد نافع
  en: Gharib Abd al-Majid Nafi
prominence: 1
ids:
  shamela: 1811
review:
  status: model-labelled
