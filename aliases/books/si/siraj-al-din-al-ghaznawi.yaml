- id: al-ghurra-al-munifa
  name:
    ar: الغرة المنيفة في تحقيق بعض مسائل الإمام أبي حنيفة
    en: al-Ghurra al-Munifa
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 7534
      publisher: مؤسسة الكتب الثقافية
      year: 1406/1986
  ids:
    openiti: 0773IbnIshaqSirajDinGhaznawi.GhurraMunifa
  sources:
    - work: hadiyya
      at: 1/790
      for:
        - author
  review:
    status: model-labelled

- id: lawaih-al-anwar
  name:
    ar: لوائح الأنوار في الرد على من أنكر على العارفين لطائف الأسرار
    en: Lawa'ih al-Anwar fi al-Radd ala man Ankara ala al-Arifin Lata'if al-Asrar
    translit: Lawāʼiḥ al-anwār fī al-radd ʻalá man ankara ʻalá al-ʻārifīn laṭāʼif al-asrār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1569
      for:
        - author
    - work: hadiyya
      at: 1/790
      for:
        - author
    - work: idah
      at: 2/416
      for:
        - author
    - work: kahhala
      at: 7/276
      for:
        - name
        - author
    - work: tdv
      at: gaznevi-omer-b-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-ahkam
  name:
    ar: زبدة الأحكام في اختلاف مذاهب الأئمة الأربعة الأعلام
    en: Zubdat al-Ahkam fi Ikhtilaf Madhahib al-A'imma al-Arba'a al-A'lam
    translit: Zubdat al-aḥkām fī ikhtilāf madhāhib al-aʼimmah al-arbaʻah al-aʻlām
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/950
      for:
        - name
        - author
    - work: hadiyya
      at: 1/790
      for:
        - author
    - work: kahhala
      at: 7/276
      for:
        - author
      says:
        name: زبدة الاحكام في اختلاف الأئمة الاعلام
    - work: tdv
      at: gaznevi-omer-b-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashif-maani-al-badi
  name:
    ar: كاشف معاني البديع
    en: Kashif Ma'ani al-Badi
    translit: Kāshif maʻānī al-Badīʻ
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - badi-al-nizam
  sources:
    - work: hadiyya
      at: 1/790
      for:
        - name
        - author
    - work: tdv
      at: gaznevi-omer-b-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
