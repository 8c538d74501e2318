- id: tarikh-muluk-al-andalus-wa-al-ayan-wa-al-shuara-biha
  name:
    ar: تاريخ ملوك الأندلس والأعيان والشعراء بها
    en: Tarikh Muluk al-Andalus wa-l-A'yan wa-l-Shu'ara Biha
    translit: Tārīkh mulūk al-Andalus wa-al-aʻyān wa-al-shuʻarāʼ bihā
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: idah
      at: 1/218
      for:
        - name
        - author
    - work: kahhala
      at: 12/109
      for:
        - name
        - author
  review:
    status: model-labelled
