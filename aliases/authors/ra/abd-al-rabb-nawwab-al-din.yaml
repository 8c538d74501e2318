id: abd-al-rabb-nawwab-al-din
name:
  ar: عبد الرب نواب الدين
  en: Abd al-Rabb Nawwab al-Din
prominence: 1
ids:
  shamela: 495
review:
  status: model-labelled
