id: ishaq-ibn-ali-al-ruhawi
name:
  ar: إسحاق بن علي الرهاوي
  en: Ishaq ibn Ali al-Ruhawi
  translit: Isḥāq ibn ʻAlī al-Ruhāwī
prominence: 2
fields:
  - physician
aliases:
  full:
    - إسحاق بن علي
sources:
  - work: openiti
    at: 0300IshaqRuhawi
    for:
      - name
review:
  status: model-labelled
