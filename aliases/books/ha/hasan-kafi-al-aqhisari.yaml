- id: nur-al-yaqin-fi-usul-al-din
  name:
    ar: نور اليقين في أصول الدين
    en: Nur al-Yaqin fi Usul al-Din
    translit: Nūr al-yaqīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: kahhala
      at: 3/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-hikam
  name:
    ar: أصول الحكم في نظام العالم
    en: Usul al-Hikam fi Nizam al-Alam
    translit: Uṣūl al-ḥikam fī niẓām al-ʻālam
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: kahhala
      at: 3/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-jannat-fi-usul-al-itiqadat
  name:
    ar: روضات الجنات في أصول الاعتقادات
    en: Rawdat al-Jannat fi Usul al-I'tiqadat
    translit: Rawḍāt al-jannāt fī uṣūl al-iʻtiqādāt
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: idah
      at: 1/586
      for:
        - name
        - author
  review:
    status: model-labelled
