- id: al-uqud-al-luluiyya
  name:
    ar: العقود اللؤلؤية في تاريخ الدولة الرسولية
    en: al-Uqud al-Lu'lu'iyya
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Pearl-Strings
  editions:
    - shamela: 9233
      editor: محمد بسيوني عسل
      publisher: مركز الدراسات والبحوث اليمني
      place: صنعاء
      year: 1403/1983
      volumes: 2
  ids:
    openiti: 0812CaliKhazraji.CuqudLuluiyya
  sources:
    - work: hadiyya
      at: 1/728
      for:
        - author
    - work: kahhala
      at: 7/61
      for:
        - author
    - work: zirikli
      at: الخزرجي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-alam-al-zaman
  name:
    ar: طراز أعلام الزمن في طبقات أعيان اليمن
    en: Tiraz A'lam al-Zaman fi Tabaqat A'yan al-Yaman
    translit: Ṭirāz aʻlām al-zaman fī ṭabaqāt aʻyān al-Yaman
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - العقد الفاخر الحسن في طبقات أعيان أهل اليمن
  sources:
    - work: hadiyya
      at: 1/728
      for:
        - author
      says:
        name: طراز اعلام اليمن في طبقات أعيان اليمن
    - work: idah
      at: 2/81
      for:
        - author
      says:
        name: طراز اعلام اليمن في طبقات اعيان اليمن
    - work: kahhala
      at: 7/61
      for:
        - name
        - author
    - work: zirikli
      at: الخزرجي
      for:
        - name
        - author
    - work: tdv
      at: hazreci-ali-b-hasan
      for:
        - name
        - author
    - work: fihrist
      at: work_10987
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asjad-al-masbuk-fiman-waliya-al-yaman
  name:
    ar: العسجد المسبوك فيمن ولي اليمن من الملوك
    en: al-Asjad al-Masbuk Fiman Waliya al-Yaman min al-Muluk
    translit: al-ʻAsjad al-masbūk fīman waliya al-Yaman min al-mulūk
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 7/61
      for:
        - author
  review:
    status: model-labelled
