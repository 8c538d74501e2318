- id: al-shaqaiq-al-numaniyya
  name:
    ar: الشقائق النعمانية في علماء الدولة العثمانية
    en: al-Shaqa'iq al-Nu'maniyya
    translit: al-Shaqāʼiq al-Nuʻmānīyah fī ʻulamāʼ al-dawlah al-ʻUthmānīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الشقائق النعمانية
    english-gloss:
      - The Red Anemones
      - Crimson Peonies
  translations:
    - language: tr
      title: Osmanlı Bilginleri
  editions:
    - shamela: 6723
      publisher: دار الكتاب العربي
      place: بيروت
  ids:
    openiti: 0968Tashkuprizadah.ShaqaiqNucmaniyya
  sources:
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kahhala
      at: 2/177
      for:
        - name
        - author
    - work: fihrist
      at: work_1474
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-saada-tashkubrizadah
  name:
    ar: مفتاح السعادة ومصباح السيادة
    en: Miftah al-Sa'ada wa-Misbah al-Siyada
    translit: Miftāḥ al-saʻādah wa-miṣbāḥ al-siyādah
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - مفتاح السعادة
    english-gloss:
      - The Key to Happiness and the Lamp of Lordship
  translations:
    - language: tr
      title: Mevzûâtü'l-Ulûm
  sources:
    - work: kashf
      at: 2/1762
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - author
    - work: kahhala
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maalim-fi-ilm-al-kalam
  name:
    ar: المعالم في علم الكلام
    en: al-Ma'alim fi Ilm al-Kalam
    translit: al-Maʻālim fī ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1727
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kahhala
      at: 2/177
      for:
        - name
        - author
    - work: tdv
      at: taskoprizade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajall-al-mawahib
  name:
    ar: أجل المواهب في معرفة وجود الواجب
    en: Ajall al-Mawahib fi Ma'rifat Wujud al-Wajib
    translit: Ajall al-mawāhib fī maʻrifat wujūd al-wājib
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/11
      for:
        - author
    - work: hadiyya
      at: 1/143
      for:
        - name
        - author
    - work: tdv
      at: taskoprizade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawadir-al-akhbar
  name:
    ar: نوادر الأخبار في مناقب الأخيار
    en: Nawadir al-Akhbar fi Manaqib al-Akhyar
    translit: Nawādir al-akhbār fī manāqib al-akhyār
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1978
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - author
      says:
        name: نوادر الاخبار في مناقب الاخبار
    - work: tdv
      at: taskoprizade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inaya-fi-tahqiq-al-istiara
  name:
    ar: العناية في تحقيق الاستعارة بالكناية
    en: al-Inaya fi Tahqiq al-Isti'ara bi-l-Kinaya
    translit: al-ʻInāyah fī taḥqīq al-istiʻārah bi-al-kināyah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1173
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: idah
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalik-al-khalas
  name:
    ar: مسالك الخلاص في مهالك الخواص
    en: Masalik al-Khalas fi Mahalik al-Khawass
    translit: Masālik al-khalāṣ fī mahālik al-khawāṣṣ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1663
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-wa-al-ilam-fi-hall-mushkil-al-hadd-al-tamm
  name:
    ar: التعريف والإعلام في حل مشكل الحد التام
    en: al-Ta'rif wa-l-I'lam fi Hall Mushkil al-Hadd al-Tamm
    translit: al-Taʻrīf wa-al-iʻlām fī ḥall mushkil al-ḥadd al-tāmm
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 1/422
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-tahqiq
  name:
    ar: غاية التحقيق في تقسيم العلم إلى التصور والتصديق
    en: Ghayat al-Tahqiq fi Taqsim al-Ilm ila al-Tasawwur wa-l-Tasdiq
    translit: Ghāyat al-taḥqīq fī taqsīm al-ʻilm ilá al-taṣawwur wa-al-taṣdīq
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-amr-al-mughlaq
  name:
    ar: فتح الأمر المغلق في مسألة المجهول المطلق
    en: Fath al-Amr al-Mughlaq fi Mas'alat al-Majhul al-Mutlaq
    translit: Fatḥ al-amr al-mughlaq fī masʼalat al-majhūl al-muṭlaq
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-shubban
  name:
    ar: منية الشبان في معاشرة النسوان
    en: Munyat al-Shubban fi Mu'asharat al-Niswan
    translit: Munyat al-shubbān fī muʻāsharat al-niswān
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1885
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-alhaz
  name:
    ar: نزهة الألحاظ في عدم وضع الألفاظ للألفاظ
    en: Nuzhat al-Alhaz fi Adam Wad al-Alfaz li-l-Alfaz
    translit: Nuzhat al-alḥāẓ fī ʻadam waḍʻ al-alfāẓ lil-alfāẓ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-jaliyyat
  name:
    ar: القواعد الجليات في تحقيق مباحث الكليات
    en: al-Qawa'id al-Jaliyyat fi Tahqiq Mabahith al-Kulliyyat
    translit: al-Qawāʻid al-jalīyāt fī taḥqīq mabāḥith al-kullīyāt
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1358
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - author
  review:
    status: model-labelled

- id: al-shuhud-al-ayni
  name:
    ar: الشهود العيني في الوجود الذهني
    en: al-Shuhud al-Ayni fi al-Wujud al-Dhihni
    translit: al-Shuhūd al-ʻaynī fī al-wujūd al-dhihnī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1068
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: surat-al-khalas
  name:
    ar: صورة الخلاص في سورة الإخلاص
    en: Surat al-Khalas fi Surat al-Ikhlas
    translit: Ṣūrat al-khalāṣ fī Sūrat al-Ikhlāṣ
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1084
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-sam-fi-istighraq-al-mufrad-wa-l-jam
  name:
    ar: لذة السمع في استغراق المفرد والجمع
    en: Ladhdhat al-Sam fi Istighraq al-Mufrad wa-l-Jam
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-liwa-al-marfu-fi-hall-mabahith-al-mawdu
  name:
    ar: اللواء المرفوع في حل مباحث الموضوع
    en: al-Liwa al-Marfu fi Hall Mabahith al-Mawdu
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kashf
      at: 2/1566
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muftatah-al-irab
  name:
    ar: مفتتح الإعراب
    en: Muftatah al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kashf
      at: 2/1771
      for:
        - name
        - author
  review:
    status: model-labelled
