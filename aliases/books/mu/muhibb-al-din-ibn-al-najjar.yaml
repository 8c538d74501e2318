- id: dhayl-tarikh-baghdad-ibn-al-najjar
  name:
    ar: ذيل تاريخ بغداد
    en: Dhayl Tarikh Baghdad
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 729
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    continuation-of:
      - tarikh-baghdad
  sources:
    - work: kahhala
      at: 11/317
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-thamina
  name:
    ar: الدرة الثمينة في أخبار المدينة
    en: al-Durra al-Thamina fi Akhbar al-Madina
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 557
      place: المدينة المنورة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26662
      editor: حسين محمد علي شكري
      publisher: دار الأرقم بن أبي الأرقم
      volumes: 1
  ids:
    openiti: 0643IbnNajjar.DurraThamina
  sources:
    - work: kashf
      at: 1/739
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qamar-al-munir
  name:
    ar: القمر المنير في المسند الكبير
    en: al-Qamar al-Munir fi al-Musnad al-Kabir
    translit: al-Qamar al-munīr fī al-musnad al-kabīr
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1356
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kahhala
      at: 11/317
      for:
        - name
        - author
    - work: tdv
      at: ibnun-neccar-el-bagdadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-azhar-fi-anwa-al-ashar
  name:
    ar: الأزهار في أنواع الأشعار
    en: al-Azhar fi Anwa al-Ash'ar
    translit: al-Azhār fī anwāʻ al-ashʻār
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 1/73
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kahhala
      at: 11/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kamal-fi-marifat-al-rijal-li-muhibb-al-din-ibn-al-najjar
  name:
    ar: الكمال في معرفة الرجال لمحب الدين ابن النجار
    en: al-Kamal fi Ma'rifat al-Rijal li-Muhibb al-Din Ibn al-Najjar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1509
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muttafiq-wa-al-muftariq-li-muhibb-al-din-ibn-al-najjar
  name:
    ar: المتفق والمفترق لمحب الدين ابن النجار
    en: al-Muttafiq wa-l-Muftariq li-Muhibb al-Din Ibn al-Najjar
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1585
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-fawaid-muhibb-al-din-ibn-al-najjar
  name:
    ar: غرر الفوائد لمحب الدين ابن النجار
    en: Ghurar al-Fawa'id li-Muhibb al-Din Ibn al-Najjar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kashf
      at: 2/1201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-nazirin-fi-marifat-al-tabiin
  name:
    ar: جنة الناظرين في معرفة التابعين
    en: Jannat al-Nazirin fi Ma'rifat al-Tabi'in
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kashf
      at: 1/607
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-awliya-fi-masjid-iliya
  name:
    ar: روضة الأوليا في مسجد إيليا
    en: Rawdat al-Awliya fi Masjid Iliya
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kashf
      at: 1/925
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-fi-mahasin-shir-ahl-al-asr
  name:
    ar: الزهر في محاسن شعر أهل العصر
    en: al-Zahr fi Mahasin Shi'r Ahl al-Asr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kashf
      at: 2/960
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-imam-fi-marifat-al-sunan-wa-l-ahkam
  name:
    ar: كنز الإمام في معرفة السنن والأحكام
    en: Kanz al-Imam fi Ma'rifat al-Sunan wa-l-Ahkam
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - author
      says:
        name: كنز الأنام في معرفة السنن والاحكام
    - work: kashf
      at: 2/1513
      for:
        - author
      says:
        name: كنز الإمام في معرفة السير والأحكام
  review:
    status: model-labelled

- id: nuzhat-al-wara-fi-akhbar-umm-al-qura
  name:
    ar: نزهة الورى في أخبار أم القرى
    en: Nuzhat al-Wara fi Akhbar Umm al-Qura
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kashf
      at: 2/1950
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-faiq
  name:
    ar: العقد الفائق في عيون أخبار الدنيا ومحاسن تاريخ الخلائق
    en: al-Iqd al-Fa'iq fi Uyun Akhbar al-Dunya wa-Mahasin Tarikh al-Khala'iq
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - author
    - work: idah
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled
