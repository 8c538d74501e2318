- id: nataij-al-afkar-qadi-zadah
  name:
    ar: نتائج الأفكار في كشف الرموز والأسرار
    en: Nata'ij al-Afkar fi Kashf al-Rumuz wa-l-Asrar
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - تكملة فتح القدير
  editions:
    - shamela: 1496
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1389/1970
  relations:
    continuation-of:
      - fath-al-qadir-ibn-al-humam
  sources:
    - work: hadiyya
      at: 1/149
      for:
        - name
        - author
    - work: kahhala
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled
