id: muslim-ibn-mahmud-al-shayzari
name:
  ar: مسلم بن محمود الشيزري
  en: Muslim ibn Mahmud al-Shayzari
  translit: Muslim ibn Maḥmūd al-Shayzarī
died: 7th century
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - yemen
aliases:
  full:
    - مسلم بن محمود بن نعمة
  kunya:
    - أبو الغنائم
  laqab:
    - أمين الدين
ids:
  tdv: seyzeri-eminuddin
sources:
  - work: kahhala
    at: 12/233
    for:
      - name
    says:
      died: 626
  - work: tdv
    at: seyzeri-eminuddin
    for:
      - name
  - work: openiti
    at: 0622MuslimIbnMahmudShayzari
    for:
      - name
review:
  status: model-labelled
