- id: al-tajiz-fi-mukhtasar-al-wajiz
  name:
    ar: التعجيز في مختصر الوجيز
    en: al-Ta'jiz fi Mukhtasar al-Wajiz
    translit: al-Taʻjīz fī mukhtaṣar al-Wajīz
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-wajiz-al-ghazali
  sources:
    - work: kashf
      at: 1/417
      for:
        - name
        - author
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: kahhala
      at: 5/213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-kalim-al-sharifa
  name:
    ar: جوامع الكلم الشريفة على مذهب الإمام أبي حنيفة
    en: Jawami al-Kalim al-Sharifa ala Madhhab al-Imam Abi Hanifa
    translit: Jawāmiʻ al-kalim al-sharīfah ʻalá madhhab al-Imām Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - mukhtasar-al-quduri
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: tdv
      at: mevsili-abdurrahim-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabih-fi-ikhtisar-al-tanbih
  name:
    ar: النبيه في اختصار التنبيه
    en: al-Nabih fi Ikhtisar al-Tanbih
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 1/561
      for:
        - author
    - work: tdv
      at: mevsili-abdurrahim-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-mahsul-taj-al-din-ibn-yunus-al-mawsili
  name:
    ar: مختصر المحصول لتاج الدين ابن يونس الموصلي
    en: Mukhtasar al-Mahsul li-Taj al-Din Ibn Yunus al-Mawsili
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-mahsul-al-razi
  sources:
    - work: kahhala
      at: 5/213
      for:
        - author
    - work: hadiyya
      at: 1/561
      for:
        - name
        - author
    - work: tdv
      at: mevsili-abdurrahim-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
