- id: tajdid-al-fikr-al-arabi
  name:
    ar: تجديد الفكر العربي
    en: Tajdid al-Fikr al-Arabi
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Renewal of Arab Thought
  review:
    status: model-labelled

- id: arabi-bayna-thaqafatayn
  name:
    ar: عربي بين ثقافتين
    en: Arabi bayna Thaqafatayn
    translit: ʻArabī bayna thaqāfatayn
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.CarabiBaynThaqafatayn
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.CarabiBaynThaqafatayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-falsafat-al-naqd
  name:
    ar: في فلسفة النقد
    en: Fi Falsafat al-Naqd
    translit: Fī falsafat al-naqd
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.FiFalsafatNaqd
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.FiFalsafatNaqd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-hayatina-al-aqliyya
  name:
    ar: في حياتنا العقلية
    en: Fi Hayatina al-Aqliyya
    translit: Fī ḥayātinā al-ʻaqlīyah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.FiHayatnaCaqliyya
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.FiHayatnaCaqliyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-tahdith-al-thaqafa-al-arabiyya
  name:
    ar: في تحديث الثقافة العربية
    en: Fi Tahdith al-Thaqafa al-Arabiyya
    translit: Fī taḥdīth al-thaqāfah al-ʻArabīyah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.FiTahdithThaqafaCarabiyya
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.FiTahdithThaqafaCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-fikr
  name:
    ar: حياة الفكر في العالم الجديد
    en: Hayat al-Fikr fi al-Alam al-Jadid
    translit: Ḥayāt al-fikr fī al-ʻālam al-jadīd
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.HayatFikrFiCalamJadid
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.HayatFikrFiCalamJadid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasad-al-sinin
  name:
    ar: حصاد السنين
    en: Hasad al-Sinin
    translit: Ḥaṣād al-sinīn
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.HisadSinin
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.HisadSinin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-abit
  name:
    ar: جنة العبيط
    en: Jannat al-Abit
    translit: Jannat al-ʻabīṭ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.JannatCabit
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.JannatCabit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqul-wa-al-lamaqul
  name:
    ar: المعقول واللامعقول في تراثنا الفكري
    en: al-Ma'qul wa-l-Lama'qul fi Turathina al-Fikri
    translit: al-Maʻqūl wa-al-lāmaʻqūl fī turāthinā al-fikrī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.MacqulWaLaMacqul
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.MacqulWaLaMacqul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawqif-min-al-mitafiziqa
  name:
    ar: موقف من الميتافيزيقا
    en: Mawqif min al-Mitafiziqa
    translit: Mawqif min al-mītāfīzīqā
  genres:
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - خرافة الميتافيزيقا
  ids:
    openiti: 1414ZakiNajibMahmud.MawqafMinMitafiziqa
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.MawqafMinMitafiziqa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-zawiya-falsafiyya
  name:
    ar: من زاوية فلسفية
    en: Min Zawiya Falsafiyya
    translit: Min zāwiyah falsafīyah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1414ZakiNajibMahmud.MinZawiyaFalsafiyya
  sources:
    - work: openiti
      at: 1414ZakiNajibMahmud.MinZawiyaFalsafiyya
      for:
        - name
        - author
  review:
    status: model-labelled
