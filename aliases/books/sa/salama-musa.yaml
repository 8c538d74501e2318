- id: tarbiyat-salama-musa
  name:
    ar: تربية سلامة موسى
    en: Tarbiyat Salama Musa
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Education of Salama Musa
  review:
    status: model-labelled

- id: tarikh-al-funun-wa-ashhar-al-suwar
  name:
    ar: تاريخ الفنون وأشهر الصور
    en: Tarikh al-Funun wa-Ashhar al-Suwar
    translit: Tārīkh al-funūn wa-ashhar al-ṣuwar
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.TarikhFununWaAshharSuwar
  sources:
    - work: kahhala
      at: 13/390
      for:
        - name
        - author
    - work: openiti
      at: 1377SalamaMusa.TarikhFununWaAshharSuwar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashhar-al-khutab-wa-mashahir-al-khutaba
  name:
    ar: أشهر الخطب ومشاهير الخطباء
    en: Ashhar al-Khutab wa-Mashahir al-Khutaba
    translit: Ashhar al-khuṭab wa-mashāhīr al-khuṭabāʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.AshharKhutabWaMashahirKhutaba
  sources:
    - work: kahhala
      at: 13/390
      for:
        - name
        - author
    - work: openiti
      at: 1377SalamaMusa.AshharKhutabWaMashahirKhutaba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahlam-al-falasifa
  name:
    ar: أحلام الفلاسفة
    en: Ahlam al-Falasifa
    translit: Aḥlām al-falāsifah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.AhlamFalasifa
  sources:
    - work: kahhala
      at: 13/390
      for:
        - name
        - author
    - work: openiti
      at: 1377SalamaMusa.AhlamFalasifa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-al-injilizi-al-hadith
  name:
    ar: الأدب الإنجليزي الحديث
    en: al-Adab al-Injilizi al-Hadith
    translit: al-Adab al-Injilīzī al-ḥadīth
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.AdabInjliziHadith
  sources:
    - work: openiti
      at: 1377SalamaMusa.AdabInjliziHadith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-li-al-shab
  name:
    ar: الأدب للشعب
    en: al-Adab li-l-Sha'b
    translit: al-Adab lil-shaʻb
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.AdabLiShacb
  sources:
    - work: openiti
      at: 1377SalamaMusa.AdabLiShacb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-balagha-al-asriyya-wa-al-lugha-al-arabiyya
  name:
    ar: البلاغة العصرية واللغة العربية
    en: al-Balagha al-Asriyya wa-l-Lugha al-Arabiyya
    translit: al-Balāghah al-ʻaṣrīyah wa-al-lughah al-ʻArabīyah
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.BalaghaCasriyyaWaLughaCarabiyya
  sources:
    - work: openiti
      at: 1377SalamaMusa.BalaghaCasriyyaWaLughaCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: barnard-shu-li-salama-musa
  name:
    ar: برنارد شو لسلامة موسى
    en: Barnard Shu li-Salama Musa
    translit: Barnārd Shū li-Salāmah Mūsá
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.BarnardShaw
  sources:
    - work: openiti
      at: 1377SalamaMusa.BarnardShaw
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqli-wa-aqluka
  name:
    ar: عقلي وعقلك
    en: Aqli wa-Aqluka
    translit: ʻAqlī wa-ʻaqluka
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.CaqliWaCaqlak
  sources:
    - work: openiti
      at: 1377SalamaMusa.CaqliWaCaqlak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-al-hayat-wa-al-adab
  name:
    ar: في الحياة والأدب
    en: Fi al-Hayat wa-l-Adab
    translit: Fī al-ḥayāh wa-al-adab
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.FiHayatWaAdab
  sources:
    - work: openiti
      at: 1377SalamaMusa.FiHayatWaAdab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghandi-wa-al-haraka-al-hindiyya
  name:
    ar: غاندي والحركة الهندية
    en: Ghandi wa-l-Haraka al-Hindiyya
    translit: Ghāndī wa-al-ḥarakah al-Hindīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.GhandiWaHarakaHindiyya
  sources:
    - work: openiti
      at: 1377SalamaMusa.GhandiWaHarakaHindiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haulai-allamuni
  name:
    ar: هؤلاء علموني
    en: Ha'ula'i Allamuni
    translit: Hāʼulāʼi ʻallamūnī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.HaulaiCallamuni
  sources:
    - work: openiti
      at: 1377SalamaMusa.HaulaiCallamuni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hubb-fi-al-tarikh
  name:
    ar: الحب في التاريخ
    en: al-Hubb fi al-Tarikh
    translit: al-Ḥubb fī al-tārīkh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.HubbFiTarikh
  sources:
    - work: openiti
      at: 1377SalamaMusa.HubbFiTarikh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insan-qimmat-al-tatawwur
  name:
    ar: الإنسان قمة التطور
    en: al-Insan Qimmat al-Tatawwur
    translit: al-Insān qimmat al-taṭawwur
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.InsanQimmatTatawwur
  sources:
    - work: openiti
      at: 1377SalamaMusa.InsanQimmatTatawwur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-hiya-al-nahda
  name:
    ar: ما هي النهضة
    en: Ma Hiya al-Nahda
    translit: Mā hiya al-nahḍah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.MaHiyaNahda
  sources:
    - work: openiti
      at: 1377SalamaMusa.MaHiyaNahda
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mara-laysat-lubat-al-rajul
  name:
    ar: المرأة ليست لعبة الرجل
    en: al-Mar'a Laysat Lu'bat al-Rajul
    translit: al-Marʼah laysat luʻbat al-rajul
  genres:
    - general
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.MaraLaysatLacbatRajul
  sources:
    - work: openiti
      at: 1377SalamaMusa.MaraLaysatLacbatRajul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misr-asl-al-hadara
  name:
    ar: مصر أصل الحضارة
    en: Misr Asl al-Hadara
    translit: Miṣr aṣl al-ḥaḍārah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.MisrAslHadara
  sources:
    - work: openiti
      at: 1377SalamaMusa.MisrAslHadara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazariyyat-al-tatawwur-wa-asl-al-insan
  name:
    ar: نظرية التطور وأصل الإنسان
    en: Nazariyyat al-Tatawwur wa-Asl al-Insan
    translit: Naẓarīyat al-taṭawwur wa-aṣl al-insān
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.NazariyyatTatawwurWaAslInsan
  sources:
    - work: openiti
      at: 1377SalamaMusa.NazariyyatTatawwurWaAslInsan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sihafa-hirfa-wa-risala
  name:
    ar: الصحافة حرفة ورسالة
    en: al-Sihafa Hirfa wa-Risala
    translit: al-Ṣiḥāfah ḥirfah wa-risālah
  genres:
    - general
  prominence: 2
  ids:
    openiti: 1377SalamaMusa.SihafaHirfaWaRisala
  sources:
    - work: openiti
      at: 1377SalamaMusa.SihafaHirfaWaRisala
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tathqif-al-dhati
  name:
    ar: التثقيف الذاتي
    en: al-Tathqif al-Dhati
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/390
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kayfa-nurabbi-anfusana
  name:
    ar: كيف نربي أنفسنا
    en: Kayfa Nurabbi Anfusana
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1377SalamaMusa.KayfaNurabbiAnfusana
  sources:
    - work: openiti
      at: 1377SalamaMusa.KayfaNurabbiAnfusana
      for:
        - name
        - author
  review:
    status: model-labelled
