- id: dhayl-lubb-al-lubab
  name:
    ar: ذيل لب اللباب في تحرير الأنساب
    en: Dhayl Lubb al-Lubab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 96236
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
  relations:
    continuation-of:
      - lubb-al-lubab-fi-tahrir-al-ansab
  ids:
    openiti: 1086IbnCajamiMisri.DhaylLubbLubab
  sources:
    - work: openiti
      at: 1086IbnCajamiMisri.DhaylLubbLubab
      for:
        - author
    - work: shamela
      at: "96236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-mustafa-al-mukhtar-amma-lam-yathbut
  name:
    ar: تنزيه المصطفى المختار عما لم يثبت من الأخبار والآثار
    en: Tanzih al-Mustafa al-Mukhtar amma Lam Yathbut min al-Akhbar wa-l-Athar
    translit: Tanzīh al-Muṣṭafá al-mukhtār ʻammā lam yathbut min al-akhbār wa-al-āthār
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/162
      for:
        - author
    - work: idah
      at: 1/329
      for:
        - name
        - author
    - work: kahhala
      at: 1/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: karamat-al-awliya-shihab-al-din-ibn-al-ajami
  name:
    ar: كرامات الأولياء لشهاب الدين ابن العجمي
    en: Karamat al-Awliya li-Shihab al-Din Ibn al-Ajami
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/152
      for:
        - name
        - author
    - work: idah
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled
