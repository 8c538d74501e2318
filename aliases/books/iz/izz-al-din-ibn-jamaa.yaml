- id: al-mukhtasar-al-kabir-fi-sirat-al-rasul
  name:
    ar: المختصر الكبير في سيرة الرسول
    en: al-Mukhtasar al-Kabir fi Sirat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6593
      editor: سامي مكي العاني
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1413/1993
  ids:
    openiti: 0767CizzDinIbnJamaca.MukhtasarKabir
  sources:
    - work: openiti
      at: 0767CizzDinIbnJamaca.MukhtasarKabir
      for:
        - author
    - work: shamela
      at: "6593"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-ibn-jamaa
  name:
    ar: فوائد ابن جماعة
    en: Fawa'id Ibn Jama'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29802
  sources:
    - work: shamela
      at: "29802"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-albab
  name:
    ar: نزهة الألباب فيما لا يوجد في كتاب
    en: Nuzhat al-Albab fima la Yujadu fi Kitab
    translit: Nuzhat al-albāb fīmā lā yūjadu fī kitāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/582
      for:
        - name
        - author
    - work: idah
      at: 2/637
      for:
        - name
        - author
    - work: kahhala
      at: 5/257
      for:
        - name
        - author
    - work: tdv
      at: ibn-cemaa-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-salik
  name:
    ar: هداية السالك إلى المذاهب الأربعة في المناسك
    en: Hidayat al-Salik ila al-Madhahib al-Arba'a fi al-Manasik
    translit: Hidāyat al-sālik ilá al-madhāhib al-arbaʻah fī al-manāsik
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2030
      for:
        - author
      says:
        name: هداية السالك إلى معرفة المذاهب الأربعة في المناسك
    - work: hadiyya
      at: 1/582
      for:
        - author
      says:
        name: هداية السالك إلى معرفة المذاهب الأربعة في المناسك
    - work: kahhala
      at: 5/257
      for:
        - author
      says:
        name: هداية السالك إلى معرفة المذاهب الأربعة في المناسك
  review:
    status: model-labelled

- id: al-tusaiyyat-izz-al-din-ibn-jamaa
  name:
    ar: التساعيات لعز الدين ابن جماعة
    en: al-Tusa'iyyat li-Izz al-Din Ibn Jama'a
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/257
      for:
        - name
        - author
    - work: hadiyya
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled
