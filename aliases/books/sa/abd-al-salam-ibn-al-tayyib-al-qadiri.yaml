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
        - author
    - work: idah
      at: 2/545
      for:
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

- id: al-durr-al-sani
  name:
    ar: الدر السني فيمن بفاس من النسب الحسني والحسيني
    en: al-Durr al-Sani fi-man bi-Fas min al-Nasab al-Hasani wa-l-Husayni
  genres:
    - genealogy
  prominence: 1
  aliases:
    short-title:
      - الدر السني
  sources:
    - work: kahhala
      at: 5/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 1/446
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maunat-al-ikhwan
  name:
    ar: معونة الإخوان في معرفة أحكام الإيمان والإسلام والإحسان
    en: Ma'unat al-Ikhwan fi Ma'rifat Ahkam al-Iman wa-l-Islam wa-l-Ihsan
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/572
      for:
        - author
      says:
        name: معونة الاخوان في معرفة أركان الايمان والاسلام والاحسان
    - work: idah
      at: 2/515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutamad-al-rawi
  name:
    ar: معتمد الراوي في مناقب ولي الله أحمد الشاوي
    en: Mu'tamad al-Rawi fi Manaqib Wali Allah Ahmad al-Shawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 2/508
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-fikr-fi-manaqib-al-shaykhayn
  name:
    ar: نزهة الفكر في مناقب الشيخين
    en: Nuzhat al-Fikr fi Manaqib al-Shaykhayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 2/640
      for:
        - name
        - author
  review:
    status: model-labelled
