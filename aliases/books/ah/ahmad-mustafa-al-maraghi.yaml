- id: tafsir-al-maraghi
  name:
    ar: تفسير المراغي
    en: Tafsir al-Maraghi
    translit: Tafsīr al-Marāghī
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 23608
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1365/1946
      volumes: 30
  ids:
    openiti: 1371AhmadMustafaMaraghi.Tafsir
  sources:
    - work: zirikli
      at: المراغي ، أحمد بن مصطفى
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hisba-fi-al-islam-ahmad-mustafa-al-maraghi
  name:
    ar: الحسبة في الإسلام
    en: al-Hisba fi al-Islam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132424
      year: 2005 CE
  sources:
    - work: zirikli
      at: المراغي ، أحمد بن مصطفى
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ulum-al-balagha
  name:
    ar: علوم البلاغة
    en: Ulum al-Balagha
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 9997
  sources:
    - work: zirikli
      at: المراغي ، أحمد بن مصطفى
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-fi-usul-al-fiqh-li-ahmad-mustafa-al-maraghi
  name:
    ar: الوجيز في أصول الفقه لأحمد مصطفى المراغي
    en: al-Wajiz fi Usul al-Fiqh li-Ahmad Mustafa al-Maraghi
    translit: al-Wajīz fī uṣūl al-fiqh li-Aḥmad Muṣṭafá al-Marāghī
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: المراغي ، أحمد بن مصطفى
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-tawdih
  name:
    ar: تهذيب التوضيح
    en: Tahdhib al-Tawdih
    translit: Tahdhīb al-Tawḍīḥ
  genres:
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: meragi-ahmed-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled
