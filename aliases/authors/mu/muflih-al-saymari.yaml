id: muflih-al-saymari
name:
  ar: مفلح الصيمري
  en: Muflih al-Saymari
  translit: Mufliḥ al-Ṣaymarī
died: after 873
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
aliases:
  ism:
    - مفلح
sources:
  - work: kahhala
    at: 12/316
    for:
      - name
    says:
      died: alive in 873
  - work: hadiyya
    at: 2/469
    for:
      - name
    says:
      died: about 900
  - work: openiti
    at: 0900MuflihSaymari
    for:
      - name
review:
  status: model-labelled
