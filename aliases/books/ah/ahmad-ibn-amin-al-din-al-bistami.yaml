- id: al-manahij-al-bistamiyya
  name:
    ar: المناهج البسطامية في المواعظ السنية
    en: al-Manahij al-Bistamiyya fi al-Mawa'iz al-Saniyya
    translit: al-Manāhij al-Bisṭāmīyah fī al-mawāʻiẓ al-sanīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - name
        - author
    - work: idah
      at: 2/563
      for:
        - name
        - author
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
