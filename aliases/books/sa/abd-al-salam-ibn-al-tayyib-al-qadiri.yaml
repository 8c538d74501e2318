- id: al-ishraf-ala-nasab-al-aqtab-al-arbaa-al-ashraf
  name:
    ar: الإشراف على نسب الأقطاب الأربعة الأشراف
    en: al-Ishraf ala Nasab al-Aqtab al-Arba'a al-Ashraf
    translit: al-Ishrāf ʻalá nasab al-aqṭāb al-arbaʻah al-ashrāf
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 1/87
      for:
        - name
        - author
    - work: tdv
      at: kadiri-abdusselam-b-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-ahmad
  name:
    ar: المقصد الأحمد في التعريف بسيدنا ابن عبد الله أحمد
    en: al-Maqsad al-Ahmad fi al-Ta'rif bi-Sayyidina Ibn Abd Allah Ahmad
    translit: al-Maqṣad al-aḥmad fī al-taʻrīf bi-sayyidinā Ibn ʻAbd Allāh Aḥmad
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 2/545
      for:
        - name
        - author
    - work: tdv
      at: kadiri-abdusselam-b-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arf-al-atir
  name:
    ar: العرف العاطر فيمن بفاس من أبناء الشيخ عبد القادر
    en: al-Arf al-Atir Fi-man bi-Fas min Abna al-Shaykh Abd al-Qadir
    translit: al-ʻArf al-ʻāṭir fī-man bi-Fās min abnāʼ al-Shaykh ʻAbd al-Qādir
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 2/98
      for:
        - name
        - author
    - work: tdv
      at: kadiri-abdusselam-b-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled
