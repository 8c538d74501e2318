- id: riyad-al-afham
  name:
    ar: رياض الأفهام في شرح عمدة الأحكام
    en: Riyad al-Afham
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17350
      editor: نور الدين طالب
      publisher: دار النوادر
      year: 1431/2010
      volumes: 5
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0734IbnCaliTajDinFakihani.RiyadAfham
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawrid-fi-amal-al-mawlid
  name:
    ar: المورد في عمل المولد
    en: al-Mawrid fi Amal al-Mawlid
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36626
      editor: علي بن حسن بن عبد الحميد
      publisher: دار العاصمة
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0734IbnCaliTajDinFakihani.MawridFiCamalMawlid
  sources:
    - work: openiti
      at: 0734IbnCaliTajDinFakihani.MawridFiCamalMawlid
      for:
        - author
    - work: shamela
      at: "36626"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-mubin
  name:
    ar: المنهج المبين في شرح الأربعين
    en: al-Manhaj al-Mubin fi Sharh al-Arba'in
    translit: al-Manhaj al-mubīn fī sharḥ al-Arbaʻīn
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  sources:
    - work: kashf
      at: 2/1883
      for:
        - author
      says:
        name: المنهج المبين في الحديث
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: kahhala
      at: 7/299
      for:
        - name
        - author
    - work: tdv
      at: fakihani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-wa-al-tahbir-li-al-fakihani
  name:
    ar: التحرير والتحبير للفاكهاني
    en: al-Tahrir wa-l-Tahbir li-l-Fakihani
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: kahhala
      at: 7/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fajr-al-munir
  name:
    ar: الفجر المنير في الصلاة على البشير النذير
    en: al-Fajr al-Munir fi al-Salat ala al-Bashir al-Nadhir
    translit: al-Fajr al-munīr fī al-ṣalāh ʻalá al-bashīr al-nadhīr
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: tdv
      at: fakihani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-al-nahw-li-al-fakihani
  name:
    ar: الإشارة في النحو للفاكهاني
    en: al-Ishara fi al-Nahw li-l-Fakihani
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
    - work: kahhala
      at: 7/299
      for:
        - name
        - author
    - work: tdv
      at: fakihani
      for:
        - name
        - author
  review:
    status: model-labelled
