- id: nataij-al-afkar-al-qudsiyya
  name:
    ar: نتائج الأفكار القدسية في بيان معاني شرح الرسالة القشيرية
    en: Nata'ij al-Afkar al-Qudsiyya fi Bayan Ma'ani Sharh al-Risala al-Qushayriyya
    translit: Natāʼij al-afkār al-qudsīyah fī bayān maʻānī Sharḥ al-Risālah al-Qushayrīyah
  genres:
    - sufism
  prominence: 1
  relations:
    gloss-on:
      - ihkam-al-dalala-ala-tahrir-al-risala
  sources:
    - work: hadiyya
      at: 2/459
      for:
        - name
        - author
    - work: idah
      at: 2/620
      for:
        - name
        - author
    - work: kahhala
      at: 12/274
      for:
        - name
        - author
  review:
    status: model-labelled
