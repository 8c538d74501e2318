- id: tanwir-al-absar
  name:
    ar: تنوير الأبصار وجامع البحار
    en: Tanwir al-Absar
    translit: Tanwīr al-abṣār wa-jāmiʻ al-biḥār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تنوير الأبصار
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Mukhtar."
  sources:
    - work: kashf
      at: 1/501
      for:
        - name
        - author
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badhl-al-majhud-fi-tahrir-asilat-taghayyur-al-nuqud
  name:
    ar: بذل المجهود في تحرير أسئلة تغير النقود
    en: Badhl al-Majhud fi Tahrir As'ilat Taghayyur al-Nuqud
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9282
      editor: حسام الدين بن موسى عفانة
      publisher: جامعة القدس
      year: 1422/2001
  ids:
    openiti: 1004ShamsDinTumurtashi.BadhlMajhud
  sources:
    - work: openiti
      at: 1004ShamsDinTumurtashi.BadhlMajhud
      for:
        - author
    - work: shamela
      at: "9282"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musifat-al-hukkam
  name:
    ar: مسعفة الحكام على الأحكام
    en: Mus'ifat al-Hukkam ala al-Ahkam
    translit: Musʻifat al-ḥukkām ʻalá al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/262
      for:
        - author
    - work: kahhala
      at: 10/196
      for:
        - author
    - work: tdv
      at: timurtasi-muhammed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minah-al-ghaffar-sharh-tanwir-al-absar
  name:
    ar: منح الغفار شرح تنوير الأبصار
    en: Minah al-Ghaffar Sharh Tanwir al-Absar
    translit: Minaḥ al-Ghaffār sharḥ Tanwīr al-abṣār
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - tanwir-al-absar
  sources:
    - work: hadiyya
      at: 2/262
      for:
        - name
        - author
    - work: kahhala
      at: 10/196
      for:
        - author
      says:
        name: تنوير الابصار وجامع البحار وشرحه
    - work: tdv
      at: timurtasi-muhammed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ianat-al-haqir
  name:
    ar: إعانة الحقير لزاد الفقير
    en: I'anat al-Haqir li-Zad al-Faqir
    translit: Iʻānat al-ḥaqīr li-Zād al-faqīr
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - zad-al-faqir
  sources:
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-muhammed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-aqran-li-al-khatib-al-tumurtashi
  name:
    ar: تحفة الأقران للخطيب التمرتاشي
    en: Tuhfat al-Aqran li-l-Khatib al-Tumurtashi
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/262
      for:
        - name
        - author
    - work: idah
      at: 1/241
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-muhammed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir-al-nayyirat
  name:
    ar: عقد الجواهر النيرات في بيان خصائص الكرام العشرة الثقات
    en: Iqd al-Jawahir al-Nayyirat fi Bayan Khasa'is al-Kiram al-Ashara al-Thiqat
    translit: ʻIqd al-jawāhir al-nayyirāt fī bayān khaṣāʼiṣ al-kirām al-ʻasharah al-thiqāt
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/262
      for:
        - name
        - author
    - work: idah
      at: 2/106
      for:
        - name
        - author
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muin-al-mufti-ala-jawab-al-mustafti
  name:
    ar: معين المفتي على جواب المستفتي
    en: Mu'in al-Mufti ala Jawab al-Mustafti
    translit: Muʻīn al-muftī ʻalá jawāb al-mustaftī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1746
      for:
        - name
        - author
    - work: hadiyya
      at: 2/262
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-muhammed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wusul-ila-qawaid-al-usul
  name:
    ar: الوصول إلى قواعد الأصول
    en: al-Wusul ila Qawa'id al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
    - work: hadiyya
      at: 2/262
      for:
        - name
        - author
  review:
    status: model-labelled
