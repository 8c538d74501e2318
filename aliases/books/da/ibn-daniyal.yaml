- id: tayf-al-khayal-li-ibn-daniyal
  name:
    ar: طيف الخيال لابن دانيال
    en: Tayf al-Khayal li-Ibn Daniyal
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1119
      for:
        - author
    - work: hadiyya
      at: 2/141
      for:
        - author
    - work: kahhala
      at: 9/295
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-nizam
  name:
    ar: عقود النظام فيمن ولي مصر من الحكام
    en: Uqud al-Nizam Fi-man Waliya Misr min al-Hukkam
    translit: ʻUqūd al-niẓām fī-man waliya Miṣr min al-ḥukkām
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/141
      for:
        - name
        - author
    - work: tdv
      at: ibn-danyal
      for:
        - name
        - author
  review:
    status: model-labelled
