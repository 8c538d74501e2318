id: jafar-ibn-mansur-al-yaman
name:
  ar: جعفر بن منصور اليمن
  en: Ja'far ibn Mansur al-Yaman
died: about 350
prominence: 2
tradition: ismaili
regions:
  - yemen
  - ifriqiya
ids:
  tdv: cafer-b-mansurul-yemen
sources:
  - work: tdv
    at: cafer-b-mansurul-yemen
    for:
      - name
review:
  status: model-labelled
