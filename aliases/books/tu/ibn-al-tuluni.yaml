- id: al-nuzha-al-saniyya
  name:
    ar: النزهة السنية في أخبار الخلفاء والملوك المصرية
    en: al-Nuzha al-Saniyya fi Akhbar al-Khulafa wa-l-Muluk al-Misriyya
    translit: al-Nuzhah al-sanīyah fī akhbār al-khulafāʼ wa-al-mulūk al-Miṣrīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1943
      for:
        - name
        - author
    - work: hadiyya
      at: 1/289
      for:
        - name
        - author
    - work: kahhala
      at: 3/217
      for:
        - name
        - author
    - work: tdv
      at: hasan-et-tuluni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-muqaddimat-abi-al-layth-li-ibn-al-tuluni
  name:
    ar: شرح مقدمة أبي الليث لابن الطولوني
    en: Sharh Muqaddimat Abi al-Layth li-Ibn al-Tuluni
    translit: Sharḥ Muqaddimat Abī al-Layth li-Ibn al-Ṭūlūnī
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-fi-al-salat-li-abi-al-layth-al-samarqandi
  sources:
    - work: hadiyya
      at: 1/289
      for:
        - name
        - author
    - work: kahhala
      at: 3/217
      for:
        - name
        - author
    - work: tdv
      at: hasan-et-tuluni
      for:
        - name
        - author
  review:
    status: model-labelled
