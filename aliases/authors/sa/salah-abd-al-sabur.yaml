id: salah-abd-al-sabur
name:
  ar: صلاح عبد الصبور
  en: Salah Abd al-Sabur
  translit: Ṣalāḥ ʻAbd al-Ṣabūr
died: 1401
prominence: 3
regions:
  - egypt
review:
  status: model-labelled
