interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","stream":true,"messages":[{"role":"system","content":"Answer
      in one word."},{"role":"user","content":"How many jobs?"}],"max_tokens":24,"stream_options":{"include_usage":true},"temperature":0.0}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:47811/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883311,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"There"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883311,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        are"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        "},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883312,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        jobs"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        available"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        for"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        current"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        year"},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883313,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883314,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-358","object":"chat.completion.chunk","created":1798883314,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":23,"completion_tokens":17,"total_tokens":40}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Sat, 02 Jan 2027 09:48:31 GMT
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m-instruct","stream":false,"messages":[{"role":"system","content":"Answer
      in one word."},{"role":"user","content":"How many jobs?"}],"max_tokens":24,"temperature":0.0}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:47811/v1/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-684","object":"chat.completion","created":1798883316,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"There
        are 10,000 jobs available for the current year."},"finish_reason":"stop"}],"usage":{"prompt_tokens":23,"completion_tokens":17,"total_tokens":40}}

        '
    headers:
      content-length:
      - '349'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 09:48:36 GMT
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m-instruct","stream":true,"messages":[{"role":"user","content":"This
      is a test of the connection. Call the tool `ping`."}],"max_tokens":24,"stream_options":{"include_usage":true},"temperature":0.0,"tool_choice":"auto","tools":[{"type":"function","function":{"name":"ping","description":"Shows
      that you can call a tool.","parameters":{"type":"object","properties":{},"additionalProperties":false}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:47811/v1/chat/completions
  response:
    body:
      string: '{"error":{"message":"registry.ollama.ai/library/smollm2-135m-instruct:latest
        does not support tools","type":"invalid_request_error","param":null,"code":null}}

        '
    headers:
      content-length:
      - '159'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 09:48:36 GMT
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2-135m-instruct","stream":true,"messages":[{"role":"user","content":"This
      is a test of the connection. Call the tool `ping`."}],"max_tokens":24,"stream_options":{"include_usage":true},"temperature":0.0}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:47811/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883317,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"To"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883317,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        check"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        if"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        connection"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        has"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        been"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        established"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        you"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        can"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        use"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883318,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        `"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"get"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"_"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"connection"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"()`"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        method"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883319,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"```"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883320,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"python"},"finish_reason":null}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883320,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}


        data: {"id":"chatcmpl-167","object":"chat.completion.chunk","created":1798883320,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":24,"completion_tokens":24,"total_tokens":48}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Sat, 02 Jan 2027 09:48:37 GMT
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"absent","stream":true,"messages":[{"role":"system","content":"Hello."},{"role":"user","content":"How
      many jobs?"}],"max_tokens":24,"stream_options":{"include_usage":true},"temperature":0.0}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:47811/v1/chat/completions
  response:
    body:
      string: '{"error":{"message":"model ''absent'' not found","type":"not_found_error","param":null,"code":null}}

        '
    headers:
      content-length:
      - '99'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 09:48:40 GMT
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
