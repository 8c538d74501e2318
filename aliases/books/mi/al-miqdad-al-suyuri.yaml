- id: kanz-al-irfan
  name:
    ar: كنز العرفان في فقه القرآن
    en: Kanz al-Irfan
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/386
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanqih-al-rai
  name:
    ar: التنقيح الرائع
    en: al-Tanqih al-Ra'i
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafi-yawm-al-hashr
  name:
    ar: النافع يوم الحشر
    en: al-Nafi Yawm al-Hashr
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-bab-al-hadi-ashar
  review:
    status: model-labelled

- id: al-lawami-al-ilahiyya
  name:
    ar: اللوامع الإلهية في المباحث الكلامية
    en: al-Lawami al-Ilahiyya fi al-Mabahith al-Kalamiyya
    translit: al-Lawāmiʻ al-ilāhīyah fī al-mabāḥith al-kalāmīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: idah
      at: 2/413
      for:
        - name
        - author
    - work: tdv
      at: suyuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nadd-al-qawaid-al-fiqhiyya
  name:
    ar: نضد القواعد الفقهية
    en: Nadd al-Qawa'id al-Fiqhiyya
    translit: Naḍd al-qawāʻid al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 2
  ids:
    openiti: 0826MiqdadSuyuri.NadadQawacid
  sources:
    - work: openiti
      at: 0826MiqdadSuyuri.NadadQawacid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajwid-al-baraa
  name:
    ar: تجويد البراعة في شرح تجريد البلاغة
    en: Tajwid al-Bara'a fi Sharh Tajrid al-Balagha
    translit: Tajwīd al-barāʻah fī sharḥ Tajrīd al-balāghah
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - tajrid-al-balagha
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/318
      for:
        - name
        - author
  review:
    status: model-labelled
