- id: adab-al-alim-wa-al-mutaallim-hashim-ashari
  name:
    ar: آداب العالم والمتعلم
    en: Adab al-Alim wa-l-Muta'allim
    translit: Ādāb al-ʻālim wa-al-mutaʻallim
  genres:
    - piety
  prominence: 3
  review:
    status: model-labelled

- id: risalat-ahl-al-sunna-hashim-ashari
  name:
    ar: رسالة أهل السنة والجماعة
    en: Risalat Ahl al-Sunna wa-l-Jama'a
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
