- id: sharh-mukhtasar-al-rawda
  name:
    ar: شرح مختصر الروضة
    en: Sharh Mukhtasar al-Rawda
    translit: Sharḥ Mukhtaṣar al-Rawḍah
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10781
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0716NajmDinTufi.SharhMukhtasarRawda
  note: The author's commentary on his own abridgement of Ibn Qudama's Rawdat al-Nazir.
  review:
    status: model-labelled

- id: al-tayin-fi-sharh-al-arbain
  name:
    ar: التعيين في شرح الأربعين
    en: al-Ta'yin fi Sharh al-Arba'in
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18568
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0716NajmDinTufi.Tacyin
  review:
    status: model-labelled

- id: al-isharat-al-ilahiyya-najm-al-din-al-tufi
  name:
    ar: الإشارات الإلهية إلى المباحث الأصولية
    en: al-Isharat al-Ilahiyya
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 13550
  ids:
    openiti: 0716NajmDinTufi.Isharat
  review:
    status: model-labelled

- id: al-intisarat-al-islamiyya
  name:
    ar: الانتصارات الإسلامية في كشف شبه النصرانية
    en: al-Intisarat al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37713
      editor: سالم بن محمد القرني
      publisher: مكتبة العبيكان
  ids:
    openiti: 0716NajmDinTufi.Intisarat
  review:
    status: model-labelled

- id: dar-al-qawl-al-qabih
  name:
    ar: درء القول القبيح بالتحسين والتقبيح
    en: Dar al-Qawl al-Qabih
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 148531
  ids:
    openiti: 0716NajmDinTufi.DarQawlQabih
  review:
    status: model-labelled

- id: mawaid-al-hays
  name:
    ar: موائد الحيس في فوائد امرئ القيس
    en: Mawa'id al-Hays
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 148534
  ids:
    openiti: 0716NajmDinTufi.Mawaid
  review:
    status: model-labelled
