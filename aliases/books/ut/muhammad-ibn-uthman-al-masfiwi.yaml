- id: al-jamia-al-yusufiyya
  name:
    ar: الجامعة اليوسفية بمراكش في تسعمائة سنة
    en: al-Jami'a al-Yusufiyya bi-Marrakush fi Tis'imi'at Sana
    translit: al-Jāmiʻah al-Yūsufīyah bi-Marrākush fī tisʻimiʼat sanah
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/287
      for:
        - name
        - author
  review:
    status: model-labelled
