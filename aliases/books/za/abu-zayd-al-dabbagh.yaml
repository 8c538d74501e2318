- id: maalim-al-iman
  name:
    ar: معالم الإيمان في معرفة أهل القيروان
    en: Ma'alim al-Iman fi Ma'rifat Ahl al-Qayrawan
    translit: Maʻālim al-īmān fī maʻrifat ahl al-Qayrawān
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: debbag-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-afkar
  name:
    ar: جلاء الأفكار في مناقب الأنصار
    en: Jala al-Afkar fi Manaqib al-Ansar
    translit: Jalāʼ al-afkār fī manāqib al-Anṣār
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/526
      for:
        - name
        - author
    - work: kahhala
      at: 5/185
      for:
        - name
        - author
  review:
    status: model-labelled
