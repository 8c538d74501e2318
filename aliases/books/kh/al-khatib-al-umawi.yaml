- id: al-lulu-al-manzum
  name:
    ar: اللؤلؤ المنظوم في معرفة الأوقات بالنجوم
    en: al-Lu'lu al-Manzum fi Ma'rifat al-Awqat bi-l-Nujum
    translit: al-Luʼluʼ al-manẓūm fī maʻrifat al-awqāt bi-al-nujūm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/253
      for:
        - name
        - author
    - work: tdv
      at: hatib-el-umevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-azhar-li-al-khatib-al-umawi
  name:
    ar: روضة الأزهار للخطيب الأموي
    en: Rawdat al-Azhar li-l-Khatib al-Umawi
    translit: Rawḍat al-azhār lil-Khaṭīb al-Umawī
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: hatib-el-umevi
      for:
        - name
        - author
  review:
    status: model-labelled
