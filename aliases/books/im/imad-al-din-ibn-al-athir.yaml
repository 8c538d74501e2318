- id: ibrat-uli-al-absar
  name:
    ar: عبرة أولي الأبصار في ملوك الأمصار
    en: Ibrat Uli al-Absar fi Muluk al-Amsar
    translit: ʻIbrat ūlī al-abṣār fī mulūk al-amṣār
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1123
      for:
        - name
        - author
    - work: hadiyya
      at: 1/213
      for:
        - name
        - author
    - work: kahhala
      at: 2/259
      for:
        - author
      says:
        name: عبرة أولي الاخبار في ملوك الأمصار
  review:
    status: model-labelled
