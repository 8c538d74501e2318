- id: umdat-al-salik-fi-siyasat-al-mamalik
  name:
    ar: عمدة السالك في سياسة الممالك
    en: Umdat al-Salik fi Siyasat al-Mamalik
    translit: ʻUmdat al-sālik fī siyāsat al-mamālik
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1167
      for:
        - name
        - author
    - work: hadiyya
      at: 2/545
      for:
        - author
    - work: kahhala
      at: 13/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maghani-al-maani-li-al-manjaniqi
  name:
    ar: مغاني المعاني للمنجنيقي
    en: Maghani al-Ma'ani li-l-Manjaniqi
    translit: Maghānī al-maʻānī lil-Manjanīqī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: idah
      at: 2/519
      for:
        - name
        - author
    - work: kahhala
      at: 13/250
      for:
        - name
        - author
  review:
    status: model-labelled
