- id: uqud-al-abkar
  name:
    ar: عقود الأبكار من بنات الأفكار
    en: Uqud al-Abkar min Banat al-Afkar
    translit: ʻUqūd al-abkār min banāt al-afkār
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: tdv
      at: bauni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayth-al-hatin
  name:
    ar: الغيث الهاتن في وصف العذار الفاتن
    en: al-Ghayth al-Hatin fi Wasf al-Idhar al-Fatin
    translit: al-Ghayth al-hātin fī waṣf al-ʻidhār al-fātin
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/21
      for:
        - name
        - author
    - work: idah
      at: 2/152
      for:
        - name
        - author
    - work: tdv
      at: bauni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-labib-fi-sirat-al-habib
  name:
    ar: منحة اللبيب في سيرة الحبيب
    en: Minhat al-Labib fi Sirat al-Habib
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/21
      for:
        - name
        - author
    - work: idah
      at: 2/579
      for:
        - name
        - author
  review:
    status: model-labelled
