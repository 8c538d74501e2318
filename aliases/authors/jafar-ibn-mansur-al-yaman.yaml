id: jafar-ibn-mansur-al-yaman
name:
  ar: جعفر بن منصور اليمن
  en: Ja'far ibn Mansur al-Yaman
prominence: 2
tradition: ismaili
regions:
  - yemen
  - ifriqiya
review:
  status: model-labelled
