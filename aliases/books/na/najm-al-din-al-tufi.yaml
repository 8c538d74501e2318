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
      year: 1407/1987
      volumes: 3
  ids:
    openiti: 0716NajmDinTufi.SharhMukhtasarRawda
  note: The author's commentary on his own abridgement of Ibn Qudama's Rawdat al-Nazir.
  sources:
    - work: openiti
      at: 0716NajmDinTufi.SharhMukhtasarRawda
      for:
        - author
    - work: shamela
      at: "10781"
      for:
        - name
        - author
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
      editor: أحمد حاج محمد عثمان
      publisher: مؤسسة الريان
      place: بيروت
      year: 1419/1998
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0716NajmDinTufi.Tacyin
  sources:
    - work: shamela
      at: "18568"
      for:
        - name
        - author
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
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0716NajmDinTufi.Isharat
  sources:
    - work: idah
      at: 1/83
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisarat-al-islamiyya
  name:
    ar: الانتصارات الإسلامية في كشف شبه النصرانية
    en: al-Intisarat al-Islamiyya
  genres:
    - sects
    - creed
  prominence: 1
  editions:
    - shamela: 37713
      editor: سالم بن محمد القرني
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1419
      volumes: 2
  ids:
    openiti: 0716NajmDinTufi.Intisarat
  sources:
    - work: kashf
      at: 1/174
      for:
        - author
    - work: hadiyya
      at: 1/400
      for:
        - author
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
      editor: أيمن محمود شحادة
      publisher: الدار العربية للموسوعات
      place: بيروت
  ids:
    openiti: 0716NajmDinTufi.DarQawlQabih
  sources:
    - work: hadiyya
      at: 1/400
      for:
        - author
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
  sources:
    - work: kashf
      at: 2/1897
      for:
        - author
    - work: hadiyya
      at: 1/401
      for:
        - author
    - work: zirikli
      at: الطوفي
      for:
        - name
        - author
  review:
    status: model-labelled
