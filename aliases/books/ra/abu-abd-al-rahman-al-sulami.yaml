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
      publisher: دار الرازي
  ids:
    openiti: 0412Sulami.Futuwwa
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
  ids:
    openiti: 0412Sulami.CuyubNafs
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
  ids:
    openiti: 0412Sulami.AdabSuhba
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
  ids:
    openiti: 0412Sulami.ArbacunaFiTasawwuf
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
  ids:
    openiti: 0412Sulami.SualatLiDaruqutni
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
  ids:
    openiti: 0412Sulami.Wasiyya
  review:
    status: model-labelled
