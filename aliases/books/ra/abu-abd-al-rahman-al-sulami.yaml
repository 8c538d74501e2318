- id: tabaqat-al-sufiyya
  name:
    ar: طبقات الصوفية
    en: Tabaqat al-Sufiyya
    translit: Ṭabaqāt al-Ṣūfīyah
  genres:
    - biography
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - Generations of the Sufis
      - Classes of the Sufis
  editions:
    - shamela: 6686
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
  sources:
    - work: kashf
      at: 2/1104
      for:
        - name
        - author
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kahhala
      at: 9/258
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-tafsir
  name:
    ar: حقائق التفسير
    en: Haqa'iq al-Tafsir
    translit: Ḥaqāʼiq al-tafsīr
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - تفسير السلمي
    english-gloss:
      - The Realities of Exegesis
      - The Truths of Interpretation
  ids:
    openiti: 0412Sulami.Tafsir
  sources:
    - work: kashf
      at: 1/673
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuwwa-al-sulami
  name:
    ar: الفتوة
    en: al-Futuwwa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Way of Sufi Chivalry
  editions:
    - shamela: 26864
      editor: إحسان ذنون الثامري ومحمد عبد الله القدحات
      publisher: دار الرازي
      place: عمّان
      year: 1422/2002
  ids:
    openiti: 0412Sulami.Futuwwa
  sources:
    - work: kashf
      at: 2/1445
      for:
        - name
        - author
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kahhala
      at: 9/258
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyub-al-nafs
  name:
    ar: عيوب النفس
    en: Uyub al-Nafs
  genres:
    - sufism
    - piety
  prominence: 2
  aliases:
    english-title:
      - Infamies of the Soul and Their Treatments
  editions:
    - shamela: 6786
      editor: مجدي فتحي السيد
      publisher: مكتبة الصحابة
      place: طنطا
  ids:
    openiti: 0412Sulami.CuyubNafs
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kahhala
      at: 9/258
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-suhba-al-sulami
  name:
    ar: آداب الصحبة
    en: Adab al-Suhba
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Etiquette of Companionship
  editions:
    - shamela: 12982
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1410/1990
  ids:
    openiti: 0412Sulami.AdabSuhba
  sources:
    - work: kashf
      at: 1/46
      for:
        - author
    - work: hadiyya
      at: 2/61
      for:
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-fi-al-tasawwuf
  name:
    ar: الأربعون في التصوف
    en: al-Arba'un fi al-Tasawwuf
  genres:
    - hadith-collections
    - sufism
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 22526
      publisher: دائرة المعارف العثمانية
      year: 1981 CE
  ids:
    openiti: 0412Sulami.ArbacunaFiTasawwuf
  sources:
    - work: openiti
      at: 0412Sulami.ArbacunaFiTasawwuf
      for:
        - author
    - work: shamela
      at: "22526"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-al-sulami-li-al-daraqutni
  name:
    ar: سؤالات السلمي للدارقطني
    en: Su'alat al-Sulami li-l-Daraqutni
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 1680
      year: 1427
  ids:
    openiti: 0412Sulami.SualatLiDaruqutni
  sources:
    - work: openiti
      at: 0412Sulami.SualatLiDaruqutni
      for:
        - author
    - work: shamela
      at: "1680"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-li-abi-abd-al-rahman-al-sulami
  name:
    ar: مجلس لأبي عبد الرحمن السلمي
    en: Majlis li-Abi Abd al-Rahman al-Sulami
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30142
  ids:
    openiti: 0412Sulami.Majlis
  sources:
    - work: openiti
      at: 0412Sulami.Majlis
      for:
        - author
    - work: shamela
      at: "30142"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasiyyat-al-shaykh-al-sulami
  name:
    ar: وصية الشيخ السلمي
    en: Wasiyyat al-Shaykh al-Sulami
  genres:
    - sufism
    - piety
  prominence: 1
  editions:
    - shamela: 6890
      editor: مجدي فتحي السيد
      publisher: مكتبة الصحابة
      place: طنطا
  ids:
    openiti: 0412Sulami.Wasiyya
  sources:
    - work: shamela
      at: "6890"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-niswa-al-mutaabbidat-al-sufiyyat
  name:
    ar: ذكر النسوة المتعبدات الصوفيات
    en: Dhikr al-Niswa al-Muta'abbidat al-Sufiyyat
    translit: Dhikr al-niswah al-mutaʻabbidāt al-Ṣūfīyāt
  genres:
    - biography
    - sufism
  prominence: 2
  ids:
    openiti: 0412Sulami.DhikrNiswaMutacabbidat
  sources:
    - work: tdv
      at: sulemi-muhammed-b-huseyin
      for:
        - name
        - author
    - work: openiti
      at: 0412Sulami.DhikrNiswaMutacabbidat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-sufiyya-li-abi-abd-al-rahman-al-sulami
  name:
    ar: آداب الصوفية لأبي عبد الرحمن السلمي
    en: Adab al-Sufiyya li-Abi Abd al-Rahman al-Sulami
    translit: Ādāb al-Ṣūfīyah li-Abī ʻAbd al-Raḥmān al-Sulamī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/42
      for:
        - name
        - author
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-arifin
  name:
    ar: مناهج العارفين
    en: Manahij al-Arifin
    translit: Manāhij al-ʻārifīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
    - work: tdv
      at: sulemi-muhammed-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-malamatiyya
  name:
    ar: رسالة الملامتية
    en: Risalat al-Malamatiyya
    translit: Risālat al-Malāmatīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
    - work: tdv
      at: sulemi-muhammed-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-zalal-al-fuqara
  name:
    ar: بيان زلل الفقراء
    en: Bayan Zalal al-Fuqara
    translit: Bayān zalal al-fuqarāʼ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-sharia-wa-al-haqiqa
  name:
    ar: الفرق بين الشريعة والحقيقة
    en: al-Farq bayna al-Shari'a wa-l-Haqiqa
    translit: al-Farq bayna al-sharīʻah wa-al-ḥaqīqah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-faqr-wa-sharaituhu
  name:
    ar: آداب الفقر وشرائطه
    en: Adab al-Faqr wa-Shara'ituhu
    translit: Ādāb al-faqr wa-sharāʼiṭuhu
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-tasawwuf-li-abi-abd-al-rahman-al-sulami
  name:
    ar: المقدمة في التصوف لأبي عبد الرحمن السلمي
    en: al-Muqaddima fi al-Tasawwuf li-Abi Abd al-Rahman al-Sulami
    translit: al-Muqaddimah fī al-taṣawwuf li-Abī ʻAbd al-Raḥmān al-Sulamī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: أبو عبد الرحمن السلمي
      for:
        - name
        - author
    - work: tdv
      at: sulemi-muhammed-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amthal-al-quran-abu-abd-al-rahman-al-sulami
  name:
    ar: أمثال القرآن لأبي عبد الرحمن السلمي
    en: Amthal al-Qur'an li-Abi Abd al-Rahman al-Sulami
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kashf
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-taazi-abu-abd-al-rahman-al-sulami
  name:
    ar: آداب التعازي لأبي عبد الرحمن السلمي
    en: Adab al-Ta'azi li-Abi Abd al-Rahman al-Sulami
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kashf
      at: 1/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-awliya-abu-abd-al-rahman-al-sulami
  name:
    ar: مقامات الأولياء لأبي عبد الرحمن السلمي
    en: Maqamat al-Awliya li-Abi Abd al-Rahman al-Sulami
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/61
      for:
        - name
        - author
    - work: kashf
      at: 2/1784
      for:
        - name
        - author
  review:
    status: model-labelled
