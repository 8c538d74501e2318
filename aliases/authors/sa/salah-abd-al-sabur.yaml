id: salah-abd-al-sabur
name:
  ar: صلاح عبد الصبور
  en: Salah Abd al-Sabur
  translit: Ṣalāḥ ʻAbd al-Ṣabūr
born: 1351
died: 1401
prominence: 3
fields:
  - poet
regions:
  - egypt
sources:
  - work: takmila
    at: "248"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
