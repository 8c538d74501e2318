id: adil-hasan-yusuf-al-hamad
name:
  ar: عادل حسن يوسف الحمد
  en: Adil Hasan Yusuf al-Hamad
prominence: 1
ids:
  shamela: 2641
review:
  status: model-labelled
