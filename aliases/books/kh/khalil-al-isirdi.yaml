- id: minhaj-al-sunna-al-saniyya
  name:
    ar: منهاج السنة السنية في آداب سلوك الصوفية
    en: Minhaj al-Sunna al-Saniyya fi Adab Suluk al-Sufiyya
    translit: Minhāj al-sunnah al-sanīyah fī ādāb sulūk al-Ṣūfīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled
